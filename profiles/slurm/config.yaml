# snakemake --workflow-profile profiles/slurm; docs/cluster.md says what to change.
executor: slurm
jobs: 50
scheduler: greedy
rerun-incomplete: true
keep-going: true
latency-wait: 60
# A cancelled or pre-empted job starts again, and the journal has the replies that it got.
retries: 2
slurm-requeue: true
# Works with or without an accounting database; sacct hangs without one.
slurm-status-command: squeue
# For a job that loads a model whose file gives no `cpus`.
max-threads: 8
# For what a model file does not set. Add slurm_account and slurm_partition here.
default-resources:
  mem_mb: 8000
  runtime: 240
# For a partition or type of GPU. A model's weights take about 2 GB of GPU memory, and of disk, for each billion parameters.
# set-resources:
#   generate: &gpu {slurm_partition: gpu, gpu_model: a100}
#   trial: *gpu
