#!/bin/sh
# Runs a question in shards with GNU parallel. Run it again to do only the shards that are missing.
#
#   HOSTS=one,two,: recipes/parallel.sh parts 100 find nethack "holy water" --trials 1e9
#   spoil merge parts -o holy-water.csv
#
# HOSTS  ssh logins, where `:` is this machine (the default)
# SPOIL  the program, which every host must have in the same version (default: spoil)
set -eu

refuse() {
    echo "$1" >&2
    exit 2
}

[ $# -ge 3 ] || refuse "usage: $0 FOLDER SHARDS QUESTION..."
folder=$1 shards=$2
shift 2
case $shards in
[1-9] | [1-9][0-9] | [1-9][0-9][0-9] | [1-9][0-9][0-9][0-9] | [1-9][0-9][0-9][0-9][0-9] | 100000) ;;
*) refuse "SHARDS is $shards, but must be a number from 1 to 100000" ;;
esac

# One job on each host, since spoil uses every core.
on_hosts() {
    parallel --sshlogin "${HOSTS:-:}" --jobs 1 --workdir . --quote "$@"
}

# A shard's file is whole once it has its last line.
finished() {
    find "$folder/" -name stdout -exec grep -lx '}' {} + | sed 's|/stdout$||; s|.*/||'
}

missing() {
    { seq "$shards" && finished; } | sort -n | uniq -u
}

# The smallest slice that there can be shows any mistake in the question at once.
tried=$(echo 1/100000 | on_hosts "${SPOIL:-spoil}" "$@" --shard {}) || exit 2
[ -n "$tried" ] || refuse "the shards go into $folder, so give -o to spoil merge instead"

mkdir -p "$folder"
[ -n "$(finished)" ] || printf '%s\n' "$shards" "$@" >"$folder/question"
printf '%s\n' "$shards" "$@" | cmp -s - "$folder/question" ||
    refuse "$folder holds the shards of another question; name a new folder"

# What failed is told below, from the folder itself.
missing | on_hosts --joblog "+$folder/joblog" --results "$folder/{}/" \
    "${SPOIL:-spoil}" "$@" --shard "{}/$shards" >/dev/null 2>"$folder/stderr" || true

failed=$(missing)
[ -n "$failed" ] || exit 0
grep '^parallel' "$folder/stderr" >&2 || true
for shard in $failed; do
    rm -f "$folder/$shard/stdout"
    echo "shard $shard/$shards failed: $(cat "$folder/$shard/stderr" 2>/dev/null)" >&2
done
echo "run the same command again to redo only these" >&2
exit 1
