const domNode = document.getElementById("swagger-ui");
const url = new URL(domNode.dataset.document, location);
const spec = await (await fetch(url)).json();

SwaggerUIBundle({
  domNode,
  // The document says ".", which is right under any prefix but tells a reader nothing.
  spec: { ...spec, servers: [{ url: new URL(".", url).href.replace(/\/$/, "") }] },
  validatorUrl: null, // Its default sends the document's address to an outside host.
  tryItOutEnabled: true,
  defaultModelExpandDepth: 2, // Deep enough for each field's description.
  defaultModelsExpandDepth: 0,
});
