"""Peer 2: FastAPI and d20. Async routes and declared responses are its fastest form."""

import random

from d20_check import resolve
from fastapi import FastAPI
from pydantic import BaseModel, NonNegativeInt


class Check(BaseModel):
    success_rating: int
    critical_rating: int = 0
    advantage: NonNegativeInt = 0
    disadvantage: NonNegativeInt = 0
    bane: NonNegativeInt = 0
    seed: int | None = None


class Item(BaseModel):
    path: str
    body: Check


class Batch(BaseModel):
    seed: int | None = None
    requests: list[Item]


class Result(BaseModel):
    outcome: str
    result: int
    text: str


class Results(BaseModel):
    results: list[Result]


app = FastAPI()


@app.post("/pte/check", response_model=Result)
async def check(body: Check):
    return resolve(**vars(body))


@app.post("/batch", response_model=Results)
async def batch(body: Batch):
    random.seed(body.seed)
    return {"results": [resolve(**vars(item.body)) for item in body.requests]}
