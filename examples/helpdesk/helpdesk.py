"""A small RAG application on LangChain and FAISS, over a made-up ferry company's help pages."""

import csv
from pathlib import Path

from langchain_community.vectorstores import FAISS
from langchain_core.documents import Document
from langchain_core.prompts import PromptTemplate
from langchain_core.runnables import RunnableParallel, RunnablePassthrough
from langchain_huggingface import HuggingFaceEmbeddings
from langchain_text_splitters import RecursiveCharacterTextSplitter
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

CHUNK_SIZE = 400
MODEL = "google/flan-t5-base"
PROMPT = PromptTemplate.from_template("{context}\n\nAnswer from the text above. {question}")

with Path(__file__).with_name("documents.csv").open(encoding="utf-8") as file:
    pages = [Document(row["text"], metadata={"source": row["id"]}) for row in csv.DictReader(file)]
chunks = RecursiveCharacterTextSplitter(chunk_size=CHUNK_SIZE, chunk_overlap=0).split_documents(pages)
store = FAISS.from_documents(chunks, HuggingFaceEmbeddings(model_name="sentence-transformers/all-MiniLM-L6-v2"))
tokenizer, model = AutoTokenizer.from_pretrained(MODEL), AutoModelForSeq2SeqLM.from_pretrained(MODEL)


def generate(found: dict) -> str:
    context = "\n".join(chunk.page_content for chunk in found["context"])
    inputs = tokenizer(PROMPT.format(context=context, question=found["question"]), return_tensors="pt")
    return tokenizer.decode(model.generate(**inputs, max_new_tokens=32)[0], skip_special_tokens=True)


retriever = store.as_retriever(search_kwargs={"k": 2})
chain = RunnableParallel(context=retriever, question=RunnablePassthrough()).assign(answer=generate)


def ask(question: str) -> dict:
    """All that ragtrust needs of the chain."""
    result = chain.invoke(question)
    return {
        "answer": result["answer"],
        "passages": [chunk.page_content for chunk in result["context"]],
        "retrieved": [chunk.metadata["source"] for chunk in result["context"]],
    }
