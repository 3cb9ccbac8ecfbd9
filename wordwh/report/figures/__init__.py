"""The figures that label single points, which a plain chart cannot."""
