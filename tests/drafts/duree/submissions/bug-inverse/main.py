# Bug : long et court sont inversés.
d = int(input("Temps : "))
print(f"Soit {d//60} h {d%60} min, trajet", "court" if d >= 120 else "long")
