"""The report: findings, figures and the page."""
