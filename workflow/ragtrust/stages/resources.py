"""What a job asks of the machine, from the files of the models and the retriever that it runs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeGuard

from ragtrust.config.schema import Checkpoint, CheckpointT, ModelFile, Resources, RetrieverFile


@dataclass(frozen=True)
class Load:
    """A model or a retriever that a job runs."""

    resources: Resources
    """What to ask of a cluster. Without `cpus`, it uses all the cores that it gets."""
    takes_any_gpu: bool = False
    """Whether it asks for no GPU, yet would use one that it found."""
    names: Sequence[str] = ()
    """Of its checkpoints."""
    is_engine: bool = False
    """Whether it runs on vLLM, which takes most of a GPU's memory unless told otherwise."""

    @classmethod
    def of_model(cls, model: Checkpoint) -> Self:
        resources = model.resources
        if resources.gpus is None and _is_vllm(model):
            sizes = [int(model.engine.get(f"{kind}_parallel_size", 1)) for kind in ("tensor", "pipeline")]
            resources = resources.model_copy(update={"gpus": sizes[0] * sizes[1]})
        return cls(resources, resources.gpus is None and _picks_a_gpu(model), [model.name], _is_vllm(model))

    @classmethod
    def of_retriever(cls, file: RetrieverFile, encoders: Sequence[Checkpoint], one_core: bool = False) -> Self:
        resources = file.resources.model_copy(update={"cpus": 1}) if one_core else file.resources
        return cls(
            resources, resources.gpus is None and any(map(_picks_a_gpu, encoders)), [one.name for one in encoders]
        )

    def for_at_most(self, minutes: int) -> Self:
        limit = min(minutes, self.resources.minutes or minutes)
        return replace(self, resources=self.resources.model_copy(update={"minutes": limit}))

    @property
    def gpus_held(self) -> int:
        """How many to lock, where there are some."""
        return self.resources.gpus or int(self.takes_any_gpu)


def without_resources(model: CheckpointT) -> CheckpointT:
    """The model as a job holds it, so that other resources, or a price, rerun nothing. vLLM is told its GPUs."""
    resources = Resources(gpus=model.resources.gpus if _is_vllm(model) else None)
    return model.model_copy(update={"resources": resources} | ({"price": None} if isinstance(model, ModelFile) else {}))


def _is_vllm(model: Checkpoint) -> TypeGuard[ModelFile]:
    return isinstance(model, ModelFile) and model.backend == "vllm"


def _picks_a_gpu(model: Checkpoint) -> bool:
    return model.device in ("auto", "cuda")
