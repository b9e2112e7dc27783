"""Python's side of each picture that can be dragged. The browser's side is in static/."""
