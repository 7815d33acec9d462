"""Results as files that a spreadsheet or an LMS takes."""
