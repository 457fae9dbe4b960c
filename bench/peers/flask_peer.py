"""Peer 1: Flask, marshmallow and d20."""

import random

from d20_check import resolve
from flask import Flask, request
from marshmallow import Schema, ValidationError, fields, validate


class Check(Schema):
    success_rating = fields.Integer(required=True)
    critical_rating = fields.Integer(load_default=0)
    advantage = fields.Integer(load_default=0, validate=validate.Range(min=0))
    disadvantage = fields.Integer(load_default=0, validate=validate.Range(min=0))
    bane = fields.Integer(load_default=0, validate=validate.Range(min=0))
    seed = fields.Integer(load_default=None)


class Item(Schema):
    path = fields.String(required=True)
    body = fields.Nested(Check, required=True)


class Batch(Schema):
    seed = fields.Integer(load_default=None)
    requests = fields.List(fields.Nested(Item), required=True)


app = Flask(__name__)
check_schema, batch_schema = Check(), Batch()


@app.post("/pte/check")
def check():
    return resolve(**check_schema.load(request.get_json()))


@app.post("/batch")
def batch():
    body = batch_schema.load(request.get_json())
    random.seed(body["seed"])
    return {"results": [resolve(**item["body"]) for item in body["requests"]]}


@app.errorhandler(ValidationError)
def invalid(error):
    return error.messages, 422
