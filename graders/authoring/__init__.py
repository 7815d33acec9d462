"""What an instructor uses to write an exercise and to prove it sound."""
