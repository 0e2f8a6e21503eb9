package api

func (*server) deliveryRoutes() []route { return nil }
