#!/usr/bin/env bash
#SBATCH --job-name=gadgetry-shard
#SBATCH --cpus-per-task=1
#SBATCH --mem-per-cpu=1500M
#SBATCH --time=04:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
#
# One task of the array that `submit` starts. Arguments: GADGETRY DIR N [arguments of verify]
set -euo pipefail
gadgetry=$1 folder=$2 shards=$3
shift 3

status=0
"$gadgetry" verify --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
    --out "$folder/shards/$SLURM_ARRAY_TASK_ID" --resume "$@" || status=$?

# A shard that disagrees or is undecided has finished too. The verdict is the merge's to give.
case $status in
0 | 1 | 3) exit 0 ;;
*) exit "$status" ;;
esac
