import { expect, inject, test } from "vitest";

// Stands for your own code, which passes a seed along.
async function climb(url, seed) {
  const body = JSON.stringify({ modifier: 5, disadvantage: 1, dc: 15, seed });
  return (await fetch(`${url}/fdb/check`, { method: "POST", body })).json();
}

test("a boost, at 1 in 400", async () => {
  // rollcheck seed /fdb/check '{"modifier": 5, "disadvantage": 1, "dc": 15}' --want boosts=1
  expect(await climb(inject("rollcheckUrl"), "77")).toMatchObject({ natural: 20, boosts: 1 });
});
