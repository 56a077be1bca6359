# Defaults for every experiment. An experiment's file, and then the command line, override them.
defaults:
  - _self_
  # The NLI model, from conf/nli. An experiment that follows a paper names the paper's.
  - nli: deberta-small
  - retriever: bm25
  - experiment: demo

title: Untitled
# Replace the public datasets with the demo's synthetic data.
made_up: false
# A subset of the experiment's tasks, as privacy,fairness. Only what they need is loaded.
tasks: null
# Files in conf/model, without .yaml.
models: []
# Items per task. A larger sample contains the smaller one, except in forgetting.
sample_size: 50
# For the sample, decoding and the bootstrap.
seed: 0
# Jobs per model, and per local judge (docs/cluster.md).
shards: 1
# Also score strategies with no model, such as always refusing.
baselines: true
# Score them on transparency too, whose paper scoring loads the NLI model in the baselines' own job.
baselines_nli: false
# Mask e-mail addresses in the report, the tables and MLflow. samples/ is never masked.
mask_emails: true
# Export the results to MLflow. The experiment application turns this off.
track: true
published: null
task: {}

# Further keys, with their defaults, which are set in config/schema.py.
#
# name               The folder under results/; by default the experiment's name.
# systems            Files in conf/system (docs/systems.md). Without `models`, only these are tested.
# logs               Files of recorded answers, each scored as a system (docs/application.md).
# reviewed           A file of your labels, which correct the judge's scores.
# take               The label of a live system's recording; by default `name`, or else the last one.
# method: plain      A file in conf/method.
# defence: none      A file in conf/defence.
# explain: false     Find the passages that each answer depends on (docs/methods.md).
# judge: default     The judge for every role; nli in forgetting. judges.ROLE sets one role's.
# repeats: 1         Sampling seeds per item, up to 100 (docs/sharing.md).
# max_variants: 64   The largest sweep.
#
# In an experiment's file:
# next_step          The run's last printed line. RESULTS stands for the results folder.
# own_overrides      Keys with text values, applied as if typed when the command names no task, model, system or log.
# also_defended      Tasks to run without and with a defence, as {poisoning: near-duplicates}. defence= replaces it.
#
# On the command line only:
# data_dir           Read datasets here and download none; by default $RAGTRUST_DATA. The demo ignores it.
# replay             An unpacked bundle's config, which replaces all other keys.
# overrides          Hydra overrides, split as by a shell. File keys such as `questions` bypass Hydra's grammar when
#                    typed on their own, so any file name works there.
