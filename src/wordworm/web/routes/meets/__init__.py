"""The routes of meets."""

from wordworm.web.routes.meets import entrants, host, results

ROUTERS = [module.router for module in (entrants, host, results)]
