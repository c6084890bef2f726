"""Rules of workers and other threads."""

from whatlogs.model.rules import Origin, Rule


class WorkerRule(Rule):
    WORKER_HAS_ITS_OWN_LOOP = "worker-has-its-own-loop", Origin.STANDARD
    MESSAGE_IS_A_TASK_OF_THE_RECEIVER = "message-is-a-task-of-the-receiver", Origin.STANDARD
    WORKER_PRINTS_THROUGH_MAIN_THREAD = "worker-prints-through-main-thread", Origin.NODE
