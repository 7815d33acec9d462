#!/bin/bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
root="${AUTOGRADER_ROOT:-/autograder}"
umask 022

mapfile -t packages < "$root/source/apt.txt"
command -v javac > /dev/null && [[ "$(javac -version 2>&1)" =~ javac\ ([0-9]+) ]] && (( BASH_REMATCH[1] >= 17 )) ||
    packages+=(openjdk-17-jdk-headless)
command -v gcc > /dev/null && [[ -e /usr/include/stdio.h ]] || packages+=(gcc libc6-dev)
command -v g++ > /dev/null || packages+=(g++)
command -v node > /dev/null || packages+=(nodejs)
# The system's own Python, which every user can run. Ubuntu 22.04 has 3.10 by that name, and 3.11 as a package.
python=/usr/bin/python3
"$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=/usr/bin/python3.11
"$python" -c 'import ensurepip' 2> /dev/null || packages+=("${python##*/}-venv")
if (( ${#packages[@]} )); then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${packages[@]}"
fi

# Outside source/, since the user who runs students' code needs the grader. This copy holds no exercise.
"$python" -I -m venv "$root/grader"
python="$root/grader/bin/python"
"$python" -I -m pip install --quiet --disable-pip-version-check --no-compile -r "$root/source/requirements.txt"
installed="$("$python" -I -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/graders"
cp -rT "$root/source/graders" "$installed"
chmod -R a+rX,go-w "$installed"
if [[ -d "$root/source/lib" ]]; then  # the course's JUnit, where that user finds it
    mkdir -p "$root/grader/share"
    cp -rT "$root/source/lib" "$root/grader/share/java"
    chmod -R a+rX,go-w "$root/grader/share"
fi

# An image that cannot grade the reference should fail now, not at the first submission.
cd "$root/source"
"$python" -I -c 'from graders.cli import main; main()' check --min-score 0 exercises/* reference/*
