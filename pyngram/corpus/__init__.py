"""Building the shipped model from a large corpus. It needs the `build` extra; prediction never imports it."""
