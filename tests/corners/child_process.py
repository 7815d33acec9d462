import os
import subprocess
import sys

said = subprocess.run([sys.executable, "-c", "print(6 * 7)"], capture_output=True, text=True)
print(said.stdout, said.returncode, os.popen("echo " + input("Word: ")).read())
