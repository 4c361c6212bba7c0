#!/usr/bin/env bash
#SBATCH --job-name=gadgetry-merge
#SBATCH --mem=500M
#SBATCH --time=00:10:00
#
# Joins the shards that `submit` started, and exits as `gadgetry merge` does. Arguments: GADGETRY DIR
set -euo pipefail
gadgetry=$1 folder=$2
merge=("$gadgetry" merge "$folder"/shards/* --out "$folder/counterexamples")

status=0
"${merge[@]}" --json --junit "$folder/report.xml" >"$folder/report.json.part" || status=$?
if [ "$status" = 2 ] || [ ! -s "$folder/report.json.part" ]; then
    rm -f "$folder/report.json.part"
    exit 2
fi
mv "$folder/report.json.part" "$folder/report.json"
# The same report as text, for the log.
exec "${merge[@]}"
