#!/bin/sh
# Runs a question in shards as a Slurm array job. To redo shards, submit it with only their numbers.
#
#   sbatch --wait --array=1-100 recipes/slurm.sbatch parts 100 find nethack "holy water" --trials 1e9
#   spoil merge parts -o holy-water.csv
#
# SPOIL  the program (default: spoil). It and the folder must be where every node sees them.
#
#SBATCH --job-name=spoil
#SBATCH --cpus-per-task=2
#SBATCH --mem=500M
set -eu

if [ $# -lt 3 ] || [ -z "${SLURM_ARRAY_TASK_ID:-}" ]; then
    echo "usage: sbatch --array=1-SHARDS $0 FOLDER SHARDS QUESTION..." >&2
    exit 2
fi
# The array's own size is no guide to the number of shards when only some are redone.
folder=$1 shards=$2 shard=$SLURM_ARRAY_TASK_ID
shift 2

mkdir -p "$folder"
exec "${SPOIL:-spoil}" "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$shard/$shards" -o "$folder/$shard.json"
