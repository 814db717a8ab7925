"""A sentence-transformers model as it is published: fetched, and checked to be of a kind we can run."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from giftgenius.domain.errors import InvalidInputError
from giftgenius.stores.downloads import downloading

WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
_DESCRIPTION = ("config.json", "modules.json", "1_Pooling/config.json")
_KNOWN_MODULES = {"Transformer", "Pooling", "Normalize"}
_KNOWN_POOLING = (["pooling_mode_mean_tokens"], ["pooling_mode_cls_token"])


@dataclass(frozen=True)
class Architecture:
    layers: int
    heads: int
    width: int
    epsilon: float
    pools_by_mean: bool


def download(model: str, folder: Path) -> None:
    """The description comes first, so that an unusable model is refused before its weights are fetched."""
    _fetch(model, _DESCRIPTION, folder)
    read_architecture(model, folder)
    _fetch(model, (TOKENIZER, WEIGHTS), folder)


def read_architecture(model: str, folder: Path) -> Architecture:
    require_files(model, folder, *_DESCRIPTION)
    try:
        return _architecture(model, *(json.loads((folder / name).read_bytes()) for name in _DESCRIPTION))
    except (ValueError, KeyError) as error:
        raise unusable(model, "its configuration is damaged") from error


def _architecture(model: str, config: Any, modules: Any, pooling: Any) -> Architecture:
    pooled_by = [mode for mode, is_on in pooling.items() if mode.startswith("pooling_mode_") and is_on]
    if not _is_plain_bert(config):
        raise unusable(model, "it is not a plain BERT model")
    if pooled_by not in _KNOWN_POOLING or {m["type"].rpartition(".")[2] for m in modules} - _KNOWN_MODULES:
        raise unusable(model, "it does not end in mean or first-token pooling")
    return Architecture(
        layers=config["num_hidden_layers"],
        heads=config["num_attention_heads"],
        width=config["hidden_size"],
        epsilon=config["layer_norm_eps"],
        pools_by_mean=pooled_by == ["pooling_mode_mean_tokens"],
    )


def require_files(model: str, folder: Path, *names: str) -> None:
    for name in names:
        if not (folder / name).is_file():
            raise unusable(model, f"it has no {name}")


def _is_plain_bert(config: dict[str, Any]) -> bool:
    positions = config.get("position_embedding_type", "absolute")
    return (config.get("model_type"), config.get("hidden_act"), positions) == ("bert", "gelu", "absolute")


def _fetch(model: str, names: tuple[str, ...], folder: Path) -> None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # Else it urges every newcomer to get a token.
    from huggingface_hub import constants, errors, hf_hub_download

    with downloading(f"the embedding model {model}", constants.ENDPOINT):
        try:
            for name in names:
                hf_hub_download(model, name, local_dir=folder)
            return
        except errors.RemoteEntryNotFoundError:
            reason = f"it has no {name}"
        except (errors.RepositoryNotFoundError, errors.HFValidationError):
            reason = "it is neither a folder nor a public model on Hugging Face"
    raise unusable(model, reason)


def unusable(model: str, reason: str) -> InvalidInputError:
    return InvalidInputError(
        f"The embedding model {model!r} cannot be used, as {reason}; "
        "choose a BERT-type sentence-transformers model, such as sentence-transformers/all-MiniLM-L6-v2."
    )
