"""Writes checks and errors in Spanish from a response's fields, without `summary` or `detail`.

Only a few skills and reasons are translated here. docs/errors.md lists every reason.
"""

WORDS = {
    "strength": "fuerza",
    "dexterity": "destreza",
    "constitution": "constitución",
    "intelligence": "inteligencia",
    "wisdom": "sabiduría",
    "charisma": "carisma",
    "climb": "trepar",
    "inspect": "inspeccionar",
    "recall": "recordar",
}
KINDS = {
    "plain": "una tirada",
    "luck": "una prueba de suerte",
    "attribute": "una prueba",
    "save": "una salvación",
    "skill": "una prueba",
}
OUTCOMES = {
    "critical_success": "éxito crítico",
    "success": "éxito",
    "tie": "empate",
    "failure": "fallo",
    "critical_failure": "fallo crítico",
    "win": "victoria",
    "loss": "derrota",
}
REASONS = {
    "number_without_sign": '¿"{text}" es un bono o una CD? Escribe "+{text}" o "dc {text}".',
    "misspelled_word": 'No conozco "{text}". ¿Querías decir "{suggestion}"?',
    "word_out_of_range": 'En "{text}", usa un número de {min} a {max}.',
    "needs_hero": '"{kind}" necesita un héroe.',
}
# A later release can add reasons, so always keep a fallback.
CODES = {"required": "Falta un dato.", "conflict": "Hay datos que no encajan."}


def describe_check(check):
    """A sentence for a check or a command of either game, a participant or a party member."""
    what = KINDS[check.get("kind", "plain")]
    # The skill and the attribute can each be null.
    if names := [check[field] for field in ("skill", "attribute") if check.get(field)]:
        what += " de " + " con ".join(WORDS.get(name, name) for name in names)
    if check.get("subject"):
        what += f" ({check['subject']})"
    sentence = f"{check['name'] or 'Alguien'} saca {check['result']} en {what}"
    if check.get("dc") is not None:
        sentence += f" contra CD {check['dc']}"
    if check["outcome"]:
        sentence += f": {OUTCOMES[check['outcome']]}"
    if boosts := check.get("boosts"):
        sentence += f", con {boosts} {'impulso' if boosts == 1 else 'impulsos'}"
    return f"{sentence}."


def describe_error(error):
    """A sentence for one entry of a 422's `errors`."""
    fallback = CODES.get(error["code"], "No entiendo esta tirada.")
    return REASONS.get(error["reason"], fallback).format_map(error["params"])
