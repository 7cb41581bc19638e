from django.contrib.admin import apps


class AdminSiteConfig(apps.AdminConfig):
    default = False
    default_site = "review.site.Site"
