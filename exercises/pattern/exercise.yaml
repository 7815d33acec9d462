format: 1
title: Triangle and times table
wording: free
sessions: [[2], [3], [1], [4], [7], [10], [12]]
criteria:
  triangle:
    title: The triangle is right-aligned, with one more star in each row
    points: 4
    drawing: "*"
  table:
    title: The multiplication table has n rows of n products
    points: 4
    table: "{}"
  flow:
    title: Reads the size, and ends
    points: 2
    flow: true
