"""For each language: build the generated client, and a program that makes every call.

Each function returns a function that runs the program against a URL.

A program reads call N's body from N.json into the request's model, and prints the JSON of the
model that it gets back, one to a line.
"""

import os
import re
import shutil
import sys
from importlib.resources import files
from pathlib import Path

from tests.clients.plan import CALLS, ITEMS, RESULTS
from tests.support.harness import CLEAN_ENV, need, run, unavailable

HERE = Path(__file__).parent


def generator_jar():
    try:
        return str(files("openapi_generator_cli") / "openapi-generator.jar")
    except ImportError:
        unavailable("openapi-generator-cli is not installed: `make test-all` installs it")


def debian(path):
    return path if Path(path).exists() else unavailable(f"{path} is not installed")


def write_program(template, target, **parts):
    text = (HERE / template).read_text("utf-8")
    for name, lines in parts.items():
        text = text.replace(f"// {name.upper()}", "\n".join(lines))
    target.write_text(text, "utf-8")


def each_call(line):
    return [line(number, call) for number, call in enumerate(CALLS)]


def java(folder):
    calls = each_call(
        lambda n, c: f"show(() -> new {c.api}Api(client).{c.method}(read({n}, {c.request}.class)));"
    )
    write_program("java/Main.java", folder / "Main.java", calls=calls)
    # The generator's own jar holds Jackson.
    jars = ":".join(
        [generator_jar(), debian("/usr/share/java/geronimo-annotation-1.3-spec.jar"), "out"]
    )
    sources = [*folder.glob("src/main/**/*.java"), HERE / "java/JsonNullableModule.java"]
    run(
        need("javac"),
        "-encoding",
        "UTF-8",
        "-cp",
        jars,
        "-d",
        "out",
        "Main.java",
        *sources,
        cwd=folder,
    )
    return lambda url: run(
        need("java"), "-Dfile.encoding=UTF-8", "-cp", jars, "Main", url, cwd=folder
    )


def go(folder):
    def line(n, c):
        method = f"client.{c.api}API.{c.method[0].upper()}{c.method[1:]}(ctx)"
        return f"show({method}.{c.request}(read[api.{c.request}]({n})).Execute())"

    (folder / "main").mkdir()
    write_program("main.go", folder / "main/main.go", calls=each_call(line))
    validator = debian("/usr/share/gocode/src/gopkg.in/validator.v2")
    shutil.copytree(validator, folder / "validator")
    (folder / "validator/go.mod").write_text("module gopkg.in/validator.v2\n")
    with (folder / "go.mod").open("a") as module:
        module.write("replace gopkg.in/validator.v2 => ./validator\n")
    offline = {
        "GOPROXY": "off",
        "GOFLAGS": "-buildvcs=false",
        "GOTOOLCHAIN": "local",
        "CGO_ENABLED": "0",
    }
    return lambda url: run(need("go"), "run", "./main", url, cwd=folder, env=CLEAN_ENV | offline)


def python(folder):
    snake = [re.sub("(?=[A-Z])", "_", call.method).lower() for call in CALLS]
    calls = each_call(lambda n, c: f"{c.api}Api,{snake[n]},{c.request}")
    env = CLEAN_ENV | {"PYTHONPATH": str(folder)}
    return lambda url: run(sys.executable, "-P", HERE / "main.py", url, *calls, cwd=folder, env=env)


def dart(folder):
    def line(n, c):
        keyword = "" if c.required else f"{c.request[0].lower()}{c.request[1:]}: "
        request = f"typed({c.request}.fromJson(read({n}))!)"
        return f"await show({c.api}Api(client).{c.method}({keyword}{request}));"

    calls = each_call(line)
    items = [f"'{path}': (json) => {name}.fromJson(json)!.body," for path, name in ITEMS.items()]
    results = [f"'{path}': {name}.fromJson," for path, name in RESULTS.items()]
    write_program("dart/main.dart", folder / "main.dart", calls=calls, items=items, results=results)
    library = folder / "lib/api.dart"
    absent = re.compile(r"(import 'package:.*\n)+")
    library.write_text(
        absent.sub("import 'stand_ins.dart';\n", library.read_text("utf-8")), "utf-8"
    )
    shutil.copy(HERE / "dart/stand_ins.dart", folder / "lib")
    (folder / "pubspec.yaml").unlink()
    return lambda url: run(need("dart"), "--enable-asserts", "main.dart", url, cwd=folder)


def kotlin(folder):
    calls = each_call(lambda n, c: f'call<{c.request}, {c.response}>("{c.path}", {n})')
    items, results = (
        [f'"{path}" to {name}::class.java,' for path, name in names.items()]
        for names in (ITEMS, RESULTS)
    )
    write_program("kotlin/Main.kt", folder / "Main.kt", calls=calls, items=items, results=results)
    gson, compiler = debian("/usr/share/java/gson.jar"), Path(need("kotlinc"))
    sources = [*folder.glob("**/src/main/**/models"), HERE / "kotlin/Moshi.kt", "Main.kt"]
    env = CLEAN_ENV | {"CONDA_PREFIX": str(compiler.parent.parent), "JAVA_OPTS": "-Xmx2g"}
    run(
        compiler,
        "-nowarn",
        "-cp",
        gson,
        "-include-runtime",
        "-d",
        "main.jar",
        *sources,
        cwd=folder,
        env=env,
    )
    jars = os.pathsep.join([gson, "main.jar"])
    return lambda url: run(
        need("java"), "-Dfile.encoding=UTF-8", "-cp", jars, "MainKt", url, cwd=folder
    )
