import 'dart:convert';
import 'dart:io';

import 'lib/api.dart';

final bodies = <String, Object Function(dynamic)>{
  // ITEMS
};
final results = <String, Object? Function(dynamic)>{
  // RESULTS
};

dynamic read(int number) => jsonDecode(File('$number.json').readAsStringSync());

/// Gives each item of a batch the model that its path takes.
T typed<T>(T request) {
  if (request is BatchRequest) {
    for (final item in request.requests) {
      item.body = bodies['${item.path}']!(jsonDecode(jsonEncode(item)));
    }
  }
  return request;
}

Future<void> show(Future<Object?> call) async {
  Object? reply;
  try {
    reply = await call;
  } on ApiException catch (error) {
    if (error.code != 422) rethrow;
    reply = ValidationProblem.fromJson(jsonDecode(error.message!));
  }
  if (reply is Batch) {
    final each = reply.results.map((it) => results['${it.path}']!(jsonDecode(jsonEncode(it))));
    reply = {'seed': reply.seed, 'results': each.toList()};
  }
  print(jsonEncode(reply));
}

Future<void> main(List<String> arguments) async {
  final client = ApiClient(basePath: arguments[0]);
  // CALLS
}
