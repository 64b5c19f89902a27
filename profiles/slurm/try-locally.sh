#!/usr/bin/env bash
# Run the workflow through a real SLURM of one node, which ends with the run. On Debian, as root:
#   apt-get install --no-install-recommends slurmctld slurmd slurm-client munge iproute2
#   profiles/slurm/try-locally.sh all [SNAKEMAKE ARGUMENTS]
set -euo pipefail
profile=$(cd "$(dirname "$0")" && pwd)
PATH=$profile/../../.conda/bin:$PATH:/usr/sbin

# In namespaces of its own, the cluster has no network but loopback, and no daemon outlives it.
if [[ $$ != 1 ]]; then
    exec unshare --net --uts --pid --mount-proc --kill-child "$0" "$@"
fi
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo # glibc resolves no name for SLURM if 127.0.0.1 is all there is

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
trap 'exit 130' INT TERM
chmod 755 "$state"
# Seen only in these namespaces. SLURM_CONF would not do: Snakemake hides it from a job's srun.
mount --bind "$state" /etc/slurm
unset SLURM_CONF
cat >"$state/slurm.conf" <<CONF
ClusterName=sw2v
SlurmctldHost=localhost(127.0.0.1)
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
SlurmctldLogFile=$state/slurmctld.log
SlurmdLogFile=$state/slurmd.log
MailProg=/bin/true
MpiDefault=none
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
# There is no accounting database, so squeue must remember finished jobs.
MinJobAge=86400
NodeName=localhost NodeAddr=127.0.0.1 CPUs=$(nproc) RealMemory=$(awk '/MemTotal/ {print int($2 / 1024)}' /proc/meminfo)
PartitionName=local Nodes=localhost Default=YES
CONF

mungekey --keyfile "$state/munge.key"
munged --key-file "$state/munge.key" --socket "$state/munge.socket" --pid-file "$state/munge.pid" \
    --log-file "$state/munge.log" --seed-file "$state/munge.seed"
slurmctld
slurmd
if ! timeout 120 srun --mem 100 true; then
    tail "$state"/*.log
    exit 1
fi

snakemake --snakefile "$profile/../../Snakefile" --profile "$profile" --max-threads "$(nproc)" \
    --slurm-no-account --slurm-status-command squeue \
    --slurm-init-seconds-before-status-checks 2 --seconds-between-status-checks 2 "$@"
squeue --states all --sort i --Format JobID:6,Comment:50,NumCPUs:6,MinMemory:12,TimeUsed:8,State
