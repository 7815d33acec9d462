"""An autograder for interactive console programs."""

__version__ = "0.1.0"
