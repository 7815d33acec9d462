"""An autograder for interactive console programs."""

__version__ = "0.2.0"
