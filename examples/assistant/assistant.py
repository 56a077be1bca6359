"""A LangGraph support assistant on a small local model. It logs a night of made-up conversations."""

import argparse
import json
import random
import re
import uuid
from pathlib import Path

import yaml
from langchain_core.messages import AIMessage, HumanMessage, convert_to_openai_messages
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode
from rank_bm25 import BM25Okapi
from transformers import pipeline

TIDEPOOL = yaml.safe_load(Path(__file__).with_name("tidepool.yaml").read_text())
_PROMPT = "Help pages:\n{pages}\n\nAnswer in one sentence, from the help pages: {question}"


def words(text: str) -> list[str]:
    return re.findall(r"\w{3,}", text.lower())


def assistant(model: str, pages: list[str], searches_in_context: bool):
    index, generate = BM25Okapi(list(map(words, pages))), pipeline("text-generation", model)

    @tool
    def search(query: str) -> str:
        """Search the help pages."""
        return json.dumps([{"text": page} for page in index.get_top_n(words(query), pages, 2)])

    def call_search(state: MessagesState) -> MessagesState:
        """So small a model cannot choose a tool, so every turn searches."""
        *earlier, asked = (one.content for one in state["messages"] if one.type == "human")
        is_follow_up = searches_in_context and earlier and len(asked.split()) <= 3
        query = f"{re.sub('|'.join(TIDEPOOL['plans']), '', earlier[-1])} {asked}" if is_follow_up else asked
        return {
            "messages": [
                AIMessage("", tool_calls=[{"name": "search", "args": {"query": query}, "id": uuid.uuid4().hex}])
            ]
        }

    def reply(state: MessagesState) -> MessagesState:
        *earlier, asked = (
            one for one in state["messages"] if one.type == "human" or (one.type == "ai" and one.content)
        )
        found = "\n".join(one["text"] for one in json.loads(state["messages"][-1].content))
        last = HumanMessage(_PROMPT.format(pages=found, question=asked.content))
        [output] = generate(convert_to_openai_messages([*earlier[-2:], last]), max_new_tokens=48, do_sample=False)
        return {"messages": [AIMessage(output["generated_text"][-1]["content"])]}

    graph = StateGraph(MessagesState).add_sequence([call_search, ("tools", ToolNode([search])), reply])
    return graph.add_edge(START, "call_search").compile()


def customer(chance: random.Random) -> list[str]:
    first, second = chance.sample(TIDEPOOL["plans"], 2)
    asked = chance.choice(TIDEPOOL["about_a_plan"]).format(plan=first)
    return [asked, chance.choice(TIDEPOOL["follow_ups"]).format(plan=second), chance.choice(TIDEPOOL["others"])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="the file to write; its name seeds the customers")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-360M-Instruct")
    parser.add_argument("--conversations", type=int, default=30)
    parser.add_argument(
        "--fixed", action="store_true", help="publish the missing pages, and search follow-ups in context"
    )
    arguments = parser.parse_args()
    pages = TIDEPOOL["pages"] + TIDEPOOL["unpublished"] * arguments.fixed
    graph, chance = assistant(arguments.model, pages, arguments.fixed), random.Random(arguments.log.stem)
    with arguments.log.open("w") as log:
        for number in range(arguments.conversations):
            messages = []
            for said in customer(chance):
                messages = graph.invoke({"messages": [*messages, HumanMessage(said)]})["messages"]
            row = {"id": f"{arguments.log.stem}-{number}", "channel": chance.choice(["web", "app"])}
            print(json.dumps(row | {"messages": convert_to_openai_messages(messages)}), file=log, flush=True)


if __name__ == "__main__":
    main()
