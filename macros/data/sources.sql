{# What ga4kit knows of sources. A `name` matches by itself and as the domain of any host, as `pinterest` matches
   br.pinterest.com and pinterest.co.uk. A `domain` matches with its subdomains, a `host` by itself, and a `pattern`
   is a regular expression for the whole source. Categories are tried in this order. #}
{% macro sources() %}
categories:
  shopping:
    names: [alibaba, aliexpress, amazon, amazon-adsystem, ebay, etsy, idealo, mercadolibre, pricerunner, shopify,
      shopzilla, simplycodes, stripe, temu, walmart]
    domains: [shop.app, shopping.net]
    hosts: [google shopping, igshopping, s3.amazonaws.com]
    patterns: ['(?:.+\.)?shopping\.(?:google|naver|yahoo)\..+']
  video:
    names: [crackle, curiositystream, dailymotion, disneyplus, hulu, iqiyi, netflix, rumble, ted, twitch, utreon, veoh,
      vimeo, wistia, youku, youtube]
    domains: [d.tube, iq.com, justin.tv, youtu.be]
    hosts: [viadeo.journaldunet.com]
  social:
    names: [badoo, blogger, blogspot, bluesky, buzzfeed, deviantart, digg, discord, disqus, douban, facebook, fandom,
      flickr, flipboard, foursquare, glassdoor, goodreads, hatena, hootsuite, houzz, instagram, kakao, linkedin,
      livejournal, mastodon, medium, meetup, messenger, myspace, nextdoor, odnoklassniki, pinterest, pixiv, quora,
      reddit, researchgate, scribd, skype, slideshare, snapchat, stackexchange, stackoverflow, substack, telegram,
      threads, tiktok, tripadvisor, trustpilot, tumblr, twitter, vk, vkontakte, wattpad, wechat, weibo, whatsapp,
      wordpress, xiaohongshu, xing, yelp, zalo]
    domains: [ameba.jp, ameblo.jp, bit.ly, bsky.app, fb.me, line.me, lnkd.in, nicovideo.jp, ok.ru, t.co, t.me,
      tinyurl.com, wa.me, x.com]
    hosts: [fb, ig, line, social, x, groups.google.com, messages.google.com, news.ycombinator.com, sites.google.com]
    patterns: ['(?:m\.)?(?:blog|cafe|kin)\.naver\.com']
  search:
    domains: [360.cn, centrum.cz, firmy.cz, msn.com, onet.pl, rakuten.co.jp, tut.by, ukr.net]
    names: [biglobe, rambler, seznam, yandex]
    hosts: [alice, auone, avg, babylon, brave, cnn, comcast, conduit, eniro, globo, google-play, incredimail, msn, onet,
      rakuten, search-results, so.com, terra, ukr, virgilio, lens.google.com, news.google.com, play.google.com]

# A referrer that is one of these names, at most behind a prefix such as www. or search., is a search result.
# Other hosts of the same company, such as mail.google.com, are not.
search_engines: [aol, ask, baidu, biglobe, bing, daum, dogpile, duckduckgo, ecosia, exalead, excite, google, kagi, kvasir,
  lycos, mojeek, najdi, naver, qwant, rambler, seznam, sogou, startpage, startsiden, yahoo, yandex]
search_prefix: '(?:(?:[a-z]+\.)?search\.|(?:www|m|wap|lite|html|cn|suche)\.)?'
search_hosts:
  com.google.android.googlequicksearchbox: google
  go.mail.ru: mail.ru
  search.brave.com: brave
  search.smt.docomo.ne.jp: docomo
  sp-web.search.auone.jp: auone
  ya.ru: yandex

ai_assistants:
  names: [chatgpt, claude, deepseek, grok, openai, perplexity, phind]
  domains: [chat.mistral.ai, chat.qwen.ai, copilot.com, copilot.microsoft.com, gemini.google.com, meta.ai, poe.com, you.com]
  hosts: [copilot, gemini]

# Hosts that send a buyer back to the site in the middle of a visit.
referral_exclusions: [accounts.google.com, adyen.com, affirm.com, afterpay.com, appleid.apple.com, auth0.com,
  braintreegateway.com, checkout.com, checkout.shopify.com, klarna.com, login.live.com, login.microsoftonline.com,
  mollie.com, okta.com, pay.amazon.com, pay.google.com, payments.amazon.com, paypal.com, payu.com, razorpay.com,
  sagepay.com, shop.app, sofort.com, stripe.com, trustly.com, vipps.no, worldpay.com]

# Domains under which each subdomain is somebody else's site.
shared_domains: [appspot.com, azurewebsites.net, blogspot.com, firebaseapp.com, github.io, herokuapp.com, myshopify.com,
  netlify.app, pages.dev, squarespace.com, substack.com, vercel.app, web.app, webflow.io, wixsite.com, wordpress.com]
{% endmacro %}
