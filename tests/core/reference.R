# Makes reference.json. From the project's root: Rscript tests/core/reference.R
library(quantreg)
set.seed(1)
list_of <- function(values) paste0("[", paste(sprintf("%.15g", values), collapse = ", "), "]")

# The best of many runs of optim, each from a line through p random points.
student_t <- function(design, y, df) {
  p <- ncol(design)
  cost <- function(at) length(y) * at[p + 1] - sum(dt((y - design %*% at[1:p]) / exp(at[p + 1]), df, log = TRUE))
  best <- list(value = Inf)
  for (start in 1:300) {
    rows <- sample(length(y), p)
    coef <- tryCatch(solve(design[rows, ], y[rows]), error = function(e) NULL)
    if (is.null(coef)) next
    run <- list(par = c(coef, log(median(abs(y - design %*% coef)) + 1e-3)))
    for (again in 1:3) run <- optim(run$par, cost, control = list(reltol = 1e-14, maxit = 3000))
    if (run$value < best$value) best <- run
  }
  sprintf('{"coef": %s, "scale": %.15g, "loglik": %.15g}', list_of(best$par[1:p]), exp(best$par[p + 1]), -best$value)
}

entry <- function(name) {
  table <- as.matrix(read.csv(sprintf("core/data/%s.csv", name)))
  y <- table[, ncol(table)]
  x <- table[, -ncol(table), drop = FALSE]
  model <- lm(y ~ x)
  sprintf(
    '"%s": {\n  "lm": {"coef": %s, "se": %s, "loglik": %.15g, "aic": %.15g, "bic": %.15g},\n  "rq_sum": %.15g,\n  "cauchy": %s,\n  "student_t": %s}',
    name, list_of(coef(model)), list_of(sqrt(diag(vcov(model)))), logLik(model), AIC(model), BIC(model),
    sum(abs(resid(suppressWarnings(rq(y ~ x))))), student_t(cbind(1, x), y, 1), student_t(cbind(1, x), y, 4)
  )
}

sets <- c("seedlings", "cars", "engel", "stars", "phones", "stackloss", "anscombe1", "anscombe4", "far_x", "cluster")
writeLines(
  sprintf('{"made_by": "%s, quantreg %s", "sets": {\n%s\n}}', R.version.string, packageVersion("quantreg"),
          paste(sapply(sets, entry), collapse = ",\n")),
  "tests/core/reference.json"
)
