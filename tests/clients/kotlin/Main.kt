import com.google.gson.Gson
import java.io.File
import java.net.URI
import java.net.http.*
import org.openapitools.client.models.*

val gson = Gson()
var url = ""
val items = mapOf<String, Class<*>>(
// ITEMS
)
val results = mapOf<String, Class<*>>(
// RESULTS
)

fun narrowed(all: List<Any>, types: Map<String, Class<*>>): List<Any> =
    all.map { gson.fromJson(gson.toJsonTree(it), types.getValue((it as Map<*, *>)["path"] as String)) }

fun typed(value: Any): Any = when (value) {
    is BatchRequest -> value.copy(requests = narrowed(value.requests, items))
    is Batch -> value.copy(results = narrowed(value.results, results))
    else -> value
}

inline fun <reified Request : Any, reified Reply : Any> call(path: String, number: Int) {
    val request = typed(gson.fromJson(File("$number.json").readText(), Request::class.java))
    val body = HttpRequest.BodyPublishers.ofString(gson.toJson(request))
    val post = HttpRequest.newBuilder(URI(url + path)).POST(body).build()
    val response = HttpClient.newHttpClient().send(post, HttpResponse.BodyHandlers.ofString())
    val type = if (response.statusCode() == 422) ValidationProblem::class.java else Reply::class.java
    println(gson.toJson(typed(gson.fromJson(response.body(), type))))
}

fun main(arguments: Array<String>) {
    url = arguments[0]
    // CALLS
}
