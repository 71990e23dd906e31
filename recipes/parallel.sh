#!/bin/sh
# Runs a question in shards with GNU parallel. Run it again to redo only the shards that failed.
#
#   HOSTS=one,two,: recipes/parallel.sh parts 100 find nethack "holy water" --trials 1e9
#   spoil merge parts/*/stdout -o holy-water.csv
#
# HOSTS  ssh logins, where `:` is this machine (the default)
# SPOIL  the program, which every host must have in the same version (default: spoil)
set -eu

if [ $# -lt 3 ]; then
    echo "usage: $0 FOLDER SHARDS QUESTION..." >&2
    exit 2
fi
folder=$1 shards=$2
shift 2

# The job log knows shards only by number, so it must not be used for another question.
mkdir -p "$folder"
[ -e "$folder/question" ] || printf '%s\n' "$shards" "$@" >"$folder/question"
if ! printf '%s\n' "$shards" "$@" | cmp -s - "$folder/question"; then
    echo "$folder holds the shards of another question; name a new folder" >&2
    exit 2
fi

# One job on each host, since spoil uses every core.
seq "$shards" | parallel --sshlogin "${HOSTS:-:}" --jobs 1 --workdir . \
    --joblog "$folder/joblog" --resume-failed --results "$folder/{}/" \
    --quote "${SPOIL:-spoil}" "$@" --shard "{}/$shards" >/dev/null
