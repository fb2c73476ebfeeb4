"""`ray start` on loopback: one node with its own directory, which lasts until its input ends.

Arguments: the cores, and for a worker the head's address.
"""

import os
import sys

from montano._cluster.session import without_api_server

# isort: split
from ray._private.node import Node
from ray._private.parameter import RayParams

cores, *head = sys.argv[1:]
# Notice a lost node within two seconds.
health = {
    "health_check_initial_delay_ms": 0,
    "health_check_period_ms": 500,
    "health_check_failure_threshold": 3,
}
parameters = RayParams(
    gcs_address=head[0] if head else None,
    temp_dir=os.getcwd(),
    num_cpus=int(cores),
    num_gpus=0,
    resources={"TPU": 0},
    object_store_memory=100 << 20,
    no_monitor=True,
    include_log_monitor=False,
    dashboard_agent_listen_port=0,
    _system_config=None if head else health,
)
with without_api_server():
    node = Node(parameters, head=not head)
print(node.gcs_address, flush=True)
sys.stdin.read()
