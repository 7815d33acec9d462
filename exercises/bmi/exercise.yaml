format: 1
title: Body mass index
wording: free
# Each category, and both sides of each limit. A height of 2 makes a BMI fall exactly on a limit.
sessions: [[64, 1.7], [50.5, 1.82], [88, 1.76], [104.2, 1.65], [45, 1.5], [81, 1.93], [120, 1.8], [39, 1.6],
  [74, 2], [73.9, 2], [100, 2], [99.9, 2], [120, 2], [119.9, 2]]
criteria:
  bmi:
    title: The BMI is right, with at least one decimal
    points: 4
    value: "BMI: {}"
    decimals: [1, 20]
  category:
    title: The category is the right one, and the only one
    points: 4
    messages: [underweight, normal, overweight, obese]
    synonyms: {obese: [obesity]}
  flow:
    title: Reads the weight and the height, and ends
    points: 2
    flow: true
