package org.openapitools.jackson.nullable;

/** Stands in for a library that the client registers but none of its models uses. */
public class JsonNullableModule extends com.fasterxml.jackson.databind.module.SimpleModule {}
