const domNode = document.getElementById("swagger-ui");

SwaggerUIBundle({
  domNode,
  url: new URL(domNode.dataset.document, location).href,
  validatorUrl: null, // Its default sends the document's address to an outside host.
  tryItOutEnabled: true,
});
