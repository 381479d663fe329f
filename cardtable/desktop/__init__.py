"""One run of the window, alerts and shortcuts: all that knows an operating system."""
