import java.io.File;
import java.util.concurrent.Callable;
import org.openapitools.client.*;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Main {
  static ApiClient client = new ApiClient();

  static <T> T read(int number, Class<T> type) throws Exception {
    return client.getObjectMapper().readValue(new File(number + ".json"), type);
  }

  static void show(Callable<Object> call) throws Exception {
    Object reply;
    try {
      reply = call.call();
    } catch (ApiException error) {
      if (error.getCode() != 422) throw error;
      reply = client.getObjectMapper().readValue(error.getResponseBody(), ValidationProblem.class);
    }
    System.out.println(client.getObjectMapper().writeValueAsString(reply));
  }

  public static void main(String[] arguments) throws Exception {
    client.updateBaseUri(arguments[0]);
    // CALLS
  }
}
