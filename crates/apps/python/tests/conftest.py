import signal

# A shell starts a background job with Ctrl-C ignored, and some tests end only by it.
signal.signal(signal.SIGINT, signal.default_int_handler)
