// Stand-ins for what the generated client takes from the packages collection, http, intl and meta.
import 'dart:async';
import 'dart:convert';
import 'dart:io';

const immutable = Object(), visibleForTesting = Object();

class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? a, Object? b) => throw UnimplementedError();
}

class DateFormat {
  DateFormat(String pattern);
  String format(DateTime date) => throw UnimplementedError();
}

class Response {
  Response(this.statusCode, this.headers, this.bodyBytes);
  final int statusCode;
  final Map<String, String> headers;
  final List<int> bodyBytes;
  String get body => latin1.decode(bodyBytes);

  static Future<Response> fromStream(dynamic response) async => response;
}

class ClientException implements Exception {}

class Request {
  Request(this.method, this.url, {Future<void>? abortTrigger});
  final String method;
  final Uri url;
  final headers = <String, String>{};
  String body = '';
  dynamic bodyBytes, bodyFields, contentLength, sink, fields, files;

  dynamic get length => throw UnimplementedError();
  dynamic finalize() => throw UnimplementedError();
}

typedef AbortableRequest = Request;
typedef AbortableStreamedRequest = Request;

abstract class MultipartFile extends Request {
  MultipartFile(super.method, super.url);
}

class MultipartRequest extends Request {
  MultipartRequest(super.method, super.url, {super.abortTrigger});
}

typedef AbortableMultipartRequest = MultipartRequest;

class Client {
  Future<Response> send(Request request) async {
    final client = HttpClient();
    final call = await client.openUrl(request.method, request.url);
    request.headers.forEach(call.headers.set);
    final reply = await (call..add(utf8.encode(request.body))).close();
    final bytes = await reply.expand((chunk) => chunk).toList();
    client.close();
    return Response(reply.statusCode, {'content-type': '${reply.headers.contentType}'}, bytes);
  }
}
