import queue
import threading
from concurrent.futures import ThreadPoolExecutor

with ThreadPoolExecutor(2) as pool:
    print(list(pool.map(lambda n: n * n, range(int(input("Count: "))))))
jobs = queue.Queue()
worker = threading.Thread(target=lambda: print(threading.current_thread().name, jobs.get()))
worker.start()
jobs.put("last")
