"""The figures of Outliers."""
