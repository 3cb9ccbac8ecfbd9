"""The pages. A module has what one tab of the site asks of the warehouse."""
