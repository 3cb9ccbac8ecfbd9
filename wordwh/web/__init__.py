"""The site that `wordwh serve` starts: each page parses, calls one operation and renders."""
