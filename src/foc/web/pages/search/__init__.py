"""The one search box: a part of the casebook."""
