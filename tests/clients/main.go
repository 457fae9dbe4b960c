package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"

	api "github.com/GIT_USER_ID/GIT_REPO_ID"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read[T any](number int) (request T) {
	must(0, json.Unmarshal(must(os.ReadFile(fmt.Sprintf("%d.json", number))), &request))
	return
}

func show(reply any, response *http.Response, err error) {
	if response != nil && response.StatusCode == 422 {
		reply, err = err.(*api.GenericOpenAPIError).Model().(api.ValidationProblem), nil
	}
	fmt.Println(string(must(json.Marshal(must(reply, err)))))
}

func main() {
	config := api.NewConfiguration()
	config.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	client, ctx := api.NewAPIClient(config), context.Background()
	// A request that is never set goes as null.
	hero, _, err := client.TheFireDownBelowAPI.RollFdbAttributes(ctx).Execute()
	_ = must(hero, err).Rolls[6]
	// CALLS
}
