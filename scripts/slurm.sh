#!/usr/bin/env bash
# Submits a run to Slurm: a job array with a checkpoint a task, and a merge job that waits for it.
set -euo pipefail

usage="usage: $0 SHARDS FOLDER [SBATCH_OPTION...] -- SIMULATE_OPTION...

  $0 100 run --partition=short --cpus-per-task=16 -- --hands 1e14 --seed 42

Writes FOLDER/result.json, .csv and .md. Submitting again resumes, or with more --hands extends.
The nodes must see FOLDER and the program, which is \$POKERODDS or else pokerodds on the PATH."

refuse() {
    echo "error: $1" >&2
    exit 2
}

if [[ ${1:-} == -h || ${1:-} == --help ]]; then
    echo "$usage"
    exit
fi
[[ $# -ge 3 && $1 =~ ^[1-9][0-9]*$ ]] || refuse "give a number of shards, a folder and the options; see $0 --help"
shards=$1 folder=$2
shift 2

# The merge job takes the same options as the array, but for any that shape the array itself.
array_options=() merge_options=()
while [[ $# -gt 0 && $1 != -- ]]; do
    case $1 in
        -a | --array) array_options+=("$1" "${2:-}") && shift ;;
        -a* | --array=*) array_options+=("$1") ;;
        *) array_options+=("$1") && merge_options+=("$1") ;;
    esac
    shift || true
done
[[ $# -gt 1 ]] || refuse "there are no options for simulate; put them after --, as in -- --hands 1e12 --seed 42"
shift
# The options that shape the report go to the merge job too.
report_options=() previous=
for option; do
    case $previous/$option in
        */--by-seat | */--decimal-comma | */--view | */--view=* | --view/*) report_options+=("$option") ;;
    esac
    previous=$option
    case $option in
        -o* | --output | --output=* | --shard | --shard=* | --checkpoint | --checkpoint=* | --threads | --threads=*)
            refuse "this script sets $option for each task; leave it out"
            ;;
    esac
done

program=$(command -v "${POKERODDS:-pokerodds}") || refuse "cannot find pokerodds; install it or set POKERODDS"
program=$(realpath "$program")
command -v sbatch >/dev/null || refuse "cannot find sbatch; run this on a Slurm login node"
# A mistake should show here, and not in every task's log.
trial=$(mktemp -d)
trap 'rm -r "$trial"' EXIT
mistake=$("$program" simulate "$@" --hands 1 --shard "1/$shards" --checkpoint "$trial/run.json" 2>&1 >/dev/null) ||
    refuse "${mistake#error: }"

mkdir -p -- "$folder/shards" "$folder/logs"
folder=$(realpath -- "$folder")
logs=${folder//%/%%}/logs

# `exec` lets Slurm's SIGTERM reach pokerodds, which then saves its checkpoint.
array=$(sbatch --parsable --job-name=pokerodds --array="1-$shards" --requeue --open-mode=append \
    --output="$logs/shard-%a.log" "${array_options[@]}" <<TASK
#!/usr/bin/env bash
cd ${PWD@Q}
exec ${program@Q} simulate ${*@Q} --shard "\$SLURM_ARRAY_TASK_ID/$shards" \\
    --checkpoint ${folder@Q}"/shards/\$SLURM_ARRAY_TASK_ID.json" \\
    --threads "\${SLURM_CPUS_PER_TASK:-\${SLURM_CPUS_ON_NODE:-1}}"
TASK
)
# On a site with several clusters the answer is JOB;CLUSTER, and the merge must wait on that cluster.
[[ $array != *\;* ]] || merge_options+=("--clusters=${array#*;}")
array=${array%%;*}

# It runs even if a task failed, so that its log names the shards that are missing.
merge=$(sbatch --parsable --job-name=pokerodds-merge --output="$logs/merge.log" "${merge_options[@]}" \
    --dependency="afterany:$array" <<MERGE
#!/usr/bin/env bash
cd ${folder@Q}
exec ${program@Q} merge shards --strict ${report_options[*]@Q} -o result.json -o result.csv -o result.md
MERGE
)
echo "Submitted job array $array and merge job ${merge%%;*}. The result will be in $folder."
