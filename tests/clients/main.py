import sys
from pathlib import Path

import openapi_client as api

url, *calls = sys.argv[1:]
client = api.ApiClient(api.Configuration(host=url))
for number, call in enumerate(calls):
    group, method, request = call.split(",")
    body = getattr(api, request).from_json(Path(f"{number}.json").read_text())
    try:
        response = getattr(getattr(api, group)(client), method)(body)
    except api.ApiException as error:
        response = error.data
    print(response.to_json())
