"""The Python host, which runs in the student's process and speaks driver.protocol.

It is copied there and imports nothing of the grader's. Each standard module that it imports is paid for by every
submission, so it keeps to the built-in ones, and to quoted annotations.
"""
